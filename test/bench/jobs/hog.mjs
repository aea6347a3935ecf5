export const hogJobs = [];
