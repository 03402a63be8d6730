export interface MistakeCalls {}
