import { lifecycle } from "./lifecycle.js";
import { propose } from "./propose.js";
import { reading } from "./reading.js";
import { reviewing } from "./reviewing.js";
import { describeWorkspace } from "./workspaces.js";

export const OPERATIONS = [describeWorkspace, propose, ...lifecycle, ...reading, ...reviewing];
