export const featureJobs = [];
