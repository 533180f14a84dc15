export { boundsOf } from "../model/params";
