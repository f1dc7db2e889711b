/** What sw.js tells the worker of its build. */
export interface Build {
  /** Everything under assets/HASH/. */
  files: string[];
  games: { slug: string; kind: string; start: string; end: string | null }[];
  /** The slugs of the Markdown pages. */
  pages: string[];
}

/** What a page tells the worker of itself. */
export interface Visit {
  /** By the page's clock, which is the one that decides what can be played. */
  now: number;
  game?: string;
  /** The day whose own page this is. */
  date?: string;
  /** What games have stored under their own names, such as practice cards. A page of an older build doesn't tell. */
  decks?: { game: string; text: string }[];
  /** The address of the page's plugin.js, which names its build. */
  script?: string;
  /** The addresses of what the page has loaded. */
  loaded?: string[];
  /** No worker has served the page, as on a player's first visit. */
  first?: boolean;
  /** The site is running as an installed app. */
  installed?: boolean;
}

// TypeScript can't load its worker library beside the DOM's, so the few parts in use are declared here.
export interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

export interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: WorkerEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(
    type: "message",
    listener: (event: WorkerEvent & { data: Visit; source: { id: string } }) => void,
  ): void;
}

export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}
