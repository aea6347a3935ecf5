export const flowJobs = [];
