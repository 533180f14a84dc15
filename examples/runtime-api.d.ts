// Stands in for the types of the steamharness package, so that the examples read well in an editor before it is installed.

type Step = (value: unknown, context: unknown) => unknown;

interface Workflow {
  name: string;
  run(state: object, context: object): unknown;
}

interface InputContext {
  paramValues: Record<string, string | string[]>;
}

export interface RuntimeApi {
  defineProject(definition: Workflow): Workflow;
  defineEntrypoint(definition: { [field: string]: unknown; createInput?(context: InputContext): object }): object;
  defineExecutor(definition: object): object;
  defineBot(definition: object): object;
  createLLMNode(options: object): Step;
  createFileInputNode(options: object): Step;
  createOutputNode(options: object): Step;
  runNode(node: Step, state: object, context: object): Promise<unknown>;
  runProject(workflow: Workflow, state: object, context: object): Promise<unknown>;
  runIf(state: object, context: object, options: object): Promise<unknown>;
  runFor(state: object, context: object, options: object): Promise<unknown>;
}
