import { createServer } from "node:http";
import { listen } from "./servers.js";

/** Starts another origin, and gives it. Its page has the HTML after its "?" in the middle of a long article. */
export const startNewspaper = () =>
  listen(
    createServer((request, response) => {
      const part = decodeURIComponent(request.url.split("?")[1] ?? "");
      response.writeHead(200, { "content-type": "text/html", connection: "close" });
      response.end(`<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
        <script>messages = []; addEventListener("message", ({ data }) => messages.push(data));</script>
        <div style="height: 100px"></div>${part}<div style="height: 2000px"></div>`);
    }),
  );

/** The address of an article that holds `html`. */
export const article = (origin, html) => `${origin}/?${encodeURIComponent(html)}`;

export const iframe = (url, height = 640) => `<iframe src="${url}" width="340" height="${height}"></iframe>`;
