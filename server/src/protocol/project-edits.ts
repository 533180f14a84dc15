// The messages behind the commands that edit a whole project. The server applies each edit through the client.

import { type Location, RequestType, RequestType0 } from "vscode-languageserver-protocol";
import type { Address } from "./catalog";

export interface Refusal {
  readonly refusal: string;
}

export interface Upgraded {
  /** The URIs of the files that were edited. None means that nothing had to be. */
  readonly changed: readonly string[];
  /** What the author has to change or check by hand. */
  readonly left: readonly { readonly location: Location; readonly message: string }[];
}

/** Answers with the manifest's URI. The editor has yet to save it. */
export const CreateManifest = new RequestType<Address, { readonly uri: string } | Refusal, void>(
  "entrypointLens/createManifest",
);

/** Answers with the snippet that fills a new TypeScript file. */
export const ProjectSkeleton = new RequestType0<string, void>("entrypointLens/projectSkeleton");

export const UpgradeApi = new RequestType<Address, Upgraded | Refusal, void>("entrypointLens/upgradeApi");
