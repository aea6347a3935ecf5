export const flowCases = [];
