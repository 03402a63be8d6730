export type MistakeCalls = {};
