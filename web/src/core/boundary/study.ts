export interface StudyCalls {}
