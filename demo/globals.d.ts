/** What the script tags of index.html define. */
declare const Ocellus: typeof import('ocellus') &
  typeof import('ocellus/worker') & {
    models: Record<'faceHaar' | 'faceLbp' | 'eye', import('ocellus').Cascade> & {
      face: import('ocellus').NetworkModel;
      people: import('ocellus').HogModel;
    };
  };

/** One of test/fixtures/photos, which the build turns into a data URL. */
declare module 'photos/*' {
  const url: string;
  export default url;
}

/** A clip, which the build turns into a data URL. */
declare module '*.webm' {
  const url: string;
  export default url;
}
