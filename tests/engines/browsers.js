// Starting WebKit and Firefox under their WebDrivers, at a phone's size and shut off from all but this machine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import BrowsingContext from "selenium-webdriver/bidi/browsingContext.js";
import { tool } from "../browser/harness/programs.js";
import { listen } from "../browser/harness/servers.js";
import { temporaryFolder } from "../browser/harness/site.js";
import { until } from "../browser/harness/waiting.js";
import { freePort } from "../publish/harness/servers.js";

export const PHONE = { width: 360, height: 720 };
const LOOPBACK = "127.0.0.1";

/** What Firefox would fetch or report by itself, beyond what geckodriver turns off. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/** One browser, with the programs that it needs. They share a new home folder, and get none of our environment. */
class Browser {
  home = temporaryFolder();
  env = { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, LANG: "C.UTF-8", TZ: "UTC" };
  /** The addresses outside this machine that it has asked for, and been refused. */
  refused = [];
  #undo = [];

  run(program, args, stdio = "ignore") {
    const child = spawn(program, args, { env: this.env, stdio });
    const ended = once(child, "exit");
    this.#undo.push(() => child.kill() && ended);
    return child;
  }

  /** Selenium is given a running driver, since its own way to find one goes to the network. */
  async connect(program, capabilities) {
    const port = await freePort();
    this.run(program, [
      `--host=${LOOPBACK}`,
      `--port=${port}`,
      ...(capabilities.webSocketUrl ? ["--websocket-port=0"] : []),
    ]);
    const url = `http://${LOOPBACK}:${port}`;
    await until(() => fetch(url + "/status").catch(() => false), program);

    const refuse = (request) => {
      this.refused.push(request.url);
      request.socket.destroy();
    };
    const wall = createServer(refuse).on("connect", refuse);
    const address = new URL(await listen(wall)).host;
    const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: [LOOPBACK] };
    const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
    this.driver = await builder.withCapabilities({ ...capabilities, proxy }).build();
    this.#undo.push(() => this.driver.quit());
  }

  async close() {
    for (const undo of this.#undo.splice(0).reverse()) await Promise.resolve(undo()).catch(() => {});
  }
}

async function startWebKit(browser) {
  const program = await tool("webkit");
  // That leaves its abstract socket. The other would be a file in /tmp, whatever TMPDIR says.
  const sockets = ["-nolisten", "tcp", "-nolisten", "unix"];
  const screen = ["-displayfd", "1", ...sockets, "-screen", "0", "1024x900x24"];
  const [display] = await once(browser.run("Xvfb", screen, ["ignore", "pipe", "ignore"]).stdout, "data");
  Object.assign(browser.env, {
    DISPLAY: ":" + String(display).trim(),
    GSETTINGS_BACKEND: "memory",
    NO_AT_BRIDGE: "1",
    // Looking for a JACK sound server leaves a folder in /dev/shm.
    GST_PLUGIN_FEATURE_RANK: "jackaudiosink:NONE",
    ALSOFT_DRIVERS: "null",
    // With no graphics card, drawing directly is several times cheaper.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  // The browser's own toolbar would keep the window wider than a phone.
  const settings = join(browser.home, ".config/gtk-3.0");
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
  await browser.connect(program, { browserName: "MiniBrowser" });

  const { driver } = browser;
  const toolbar = await driver.executeScript("return outerHeight - innerHeight");
  await driver
    .manage()
    .window()
    .setRect({ width: PHONE.width, height: PHONE.height + toolbar });
}

async function startFirefox(browser) {
  // Without this, a released Firefox ignores `services.settings.server`.
  browser.env.MOZ_REMOTE_SETTINGS_DEVTOOLS = "1";
  const prefs = { ...QUIET_FIREFOX, "ui.useOverlayScrollbars": 1 };
  await browser.connect(await tool("geckodriver"), {
    browserName: "firefox",
    webSocketUrl: true,
    "moz:firefoxOptions": { binary: await tool("firefox"), args: ["--headless"], prefs },
  });
  // Its window can't be as narrow as a phone.
  const { driver } = browser;
  const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(PHONE.width, PHONE.height);
}

/** Starts "webkit" or "firefox", until `t.after`. */
export async function startBrowser(t, engine) {
  const browser = new Browser();
  t.after(() => browser.close());
  try {
    await { webkit: startWebKit, firefox: startFirefox }[engine](browser);
  } catch (error) {
    // A test file that throws as it loads runs no hooks.
    await browser.close();
    throw error;
  }
  return browser;
}
