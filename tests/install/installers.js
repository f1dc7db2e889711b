// The ways to install from source, run on a snapshot of the working tree.
//
// All build unoptimised, into one folder that keeps the compiled dependencies, and with a Cargo home of their own. What
// is installed is kept until the sources change, since compiling Almanac's own crates takes minutes each time.
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { temporaryFolder } from "../browser/harness/site.js";
import { GIT, ROOT, read, run } from "../publish/harness/project.js";

// Not the workspace's own folder, where `cargo package` would replace binaries that other tests are running.
const BUILDS = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "install");
const CARGO_HOME = join(BUILDS, "home");
const PROFILE = join(BUILDS, "profile.toml");

/** @type {(cwd: string, command: string, ...args: string[]) => Promise<string>} */
const cargo = (cwd, command, ...args) =>
  run("cargo", [command, "--config", PROFILE, ...args], {
    cwd,
    env: { ...process.env, CARGO_HOME, CARGO_TARGET_DIR: BUILDS, CARGO_INCREMENTAL: "0" },
  });

/** @type {(root: string, ...source: string[]) => Promise<string>} */
const install = (root, ...source) => cargo(root, "install", "--debug", "--root", root, ...source);

/** Gives Cargo the developer's settings, which may name a mirror, and one profile for the workspace and its packages. */
function configure() {
  const settings = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "config.toml");
  mkdirSync(CARGO_HOME, { recursive: true });
  rmSync(join(CARGO_HOME, "config.toml"), { force: true });
  if (existsSync(settings)) cpSync(settings, join(CARGO_HOME, "config.toml"), { dereference: true });

  const optimised = read("Cargo.toml").match(/^[\w-]+(?=\.opt-level = [^0])/gm) ?? [];
  const lines = ["[profile.dev]", "debug = false", "opt-level = 0"];
  // With debug assertions, the binary would read its templates from the sources.
  lines.push("debug-assertions = false", "package.rust-embed.debug-assertions = false");
  lines.push(...optimised.map((name) => `package.${name}.opt-level = 0`));
  writeFileSync(PROFILE, lines.join("\n"));
}

/**
 * A repository whose one commit is the working tree but for docs and tests, and that tree's hash.
 * @returns {Promise<{folder: string, tree: string}>}
 */
async function snapshot() {
  const folder = temporaryFolder();
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ":!docs", ":!tests"];
  const paths = (await run("git", list, { cwd: ROOT })).split("\0");
  for (const path of paths.filter((path) => path && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, path), join(folder, path));
  /** @param {string[]} args */
  const git = (...args) => run("git", args, { cwd: folder, env: GIT });
  await git("init");
  await git("add", "--all");
  await git("-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "--message", "Snapshot");
  return { folder, tree: await git("write-tree") };
}

/**
 * Cargo takes a package's version to identify its code, so it would verify new packages against their old siblings.
 * @param {string} folder
 */
async function forgetBuilds(folder) {
  await cargo(folder, "clean", "--workspace");
  const unpacked = join(CARGO_HOME, "registry/src");
  // A registry on the disk has no host's name before its hash.
  const local = (existsSync(unpacked) ? readdirSync(unpacked) : []).filter((name) => name.startsWith("-"));
  for (const path of [join(CARGO_HOME, "git"), ...local.map((name) => join(unpacked, name))])
    rmSync(path, { recursive: true, force: true });
}

/**
 * The folder of the binaries that `installer` makes of the current sources, which are gone by the time that they run.
 * @param {string} way
 * @param {(sources: string, root: string) => Promise<unknown>} installer
 * @returns {Promise<string>}
 */
async function installed(way, installer) {
  const { folder, tree } = await snapshot();
  const kept = join(BUILDS, way, tree);
  if (!existsSync(kept)) {
    configure();
    await forgetBuilds(folder);
    const root = temporaryFolder();
    await installer(folder, root);
    await forgetBuilds(folder);
    rmSync(dirname(kept), { recursive: true, force: true });
    cpSync(root, `${kept}.part`, { recursive: true });
    renameSync(`${kept}.part`, kept);
  }
  rmSync(folder, { recursive: true });
  const root = temporaryFolder();
  cpSync(kept, root, { recursive: true });
  return join(root, "bin");
}

/**
 * `cargo install --locked --git URL NAME`.
 * @param {"almanac" | "almanac-tools"} name
 */
export const installFromGit = (name) =>
  installed(`${name}-from-git`, (folder, root) =>
    install(root, "--locked", "--git", pathToFileURL(folder).href, name),
  );

/** `cargo package --workspace`, which verifies each package, and an install from nothing but those packages. */
export const installFromPackages = () =>
  installed("almanac-from-packages", async (folder, root) => {
    await cargo(folder, "package", "--workspace", "--locked");
    const unpacked = temporaryFolder();
    const { packages } = JSON.parse(await cargo(folder, "metadata", "--no-deps", "--format-version", "1"));
    const paths = Object.fromEntries(packages.map(({ name, version }) => [name, `${name}-${version}`]));
    for (const path of Object.values(paths))
      await run("tar", ["-xzf", join(BUILDS, "package", `${path}.crate`)], { cwd: unpacked });
    /** @param {string} name */
    const patch = (name) => ["--config", `patch.crates-io.${name}.path="${join(unpacked, paths[name])}"`];
    const siblings = ["files", "games", "generator", "function"].flatMap((name) => patch(`almanac-${name}`));
    // The package's lock is kept, but for its siblings. Otherwise one new release of a basic crate, such as `cc`,
    // would have nearly every dependency compiled again.
    await cargo(join(unpacked, paths.almanac), "update", "--workspace", ...siblings);
    await install(root, "--locked", "--path", join(unpacked, paths.almanac), ...siblings);
    rmSync(unpacked, { recursive: true });
  });
