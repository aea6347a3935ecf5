export const cascadeJobs = [];
