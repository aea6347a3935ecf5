export const geometryJobs = [];
