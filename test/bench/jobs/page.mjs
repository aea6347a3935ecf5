export const pageJobs = [];
