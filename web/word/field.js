export { createField } from "../shell/field.js";
