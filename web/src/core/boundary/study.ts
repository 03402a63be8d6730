export type StudyCalls = {};
