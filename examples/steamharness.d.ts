// SteamHarness supplies these globals at run time. The examples declare just enough of them to read well in an editor.

type Step = (value: unknown, context: unknown) => unknown;

interface ProjectDefinition {
  name: string;
  run(state: object, context: object): unknown;
}

interface SteamHarness {
  defineProject(definition: ProjectDefinition): ProjectDefinition;
  defineEntrypoint(definition: { [field: string]: unknown; createInput?(context: { paramValues: object }): object }): object;
  defineExecutor(definition: object): object;
  createLLMNode(options: object): Step;
  createFileInputNode(options: object): Step;
  createOutputNode(options: object): Step;
  runNode(node: Step, state: object, context: object): Promise<unknown>;
  runProject(project: ProjectDefinition, state: object, context: object): Promise<unknown>;
  runIf(state: object, context: object, options: object): Promise<unknown>;
  runFor(state: object, context: object, options: object): Promise<unknown>;
}

declare const steamharness: SteamHarness;
declare const workflow: SteamHarness;
