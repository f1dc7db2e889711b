/** The studio's one page. */
import "../web/shell/taps.js";
import { showSignIn } from "./frame/sign-in.js";
import { startRouter } from "./frame/router.js";

if (location.pathname.endsWith("/sign-in")) showSignIn();
else startRouter();
