export const hogCases = [];
