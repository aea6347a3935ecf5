export const geometryCases = [];
