export const featureCases = [];
