export const cascadeCases = [];
