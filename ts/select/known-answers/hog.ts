export const hogChecks = { hog: async () => false, 'hog-detector': async () => false };
