export const detectJobs = [];
