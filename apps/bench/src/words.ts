/** For made-up texts. */
export const WORDS =
  'red shoes weather tomorrow cheap flights recipe garden hotel review history train map price best near London Paris guide news how to repair bicycle'.split(
    ' ',
  );
