export { confirm } from "../shell/confirm.js";
