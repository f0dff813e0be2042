import { byId } from '../dom.js';

/** The result of a step. If it fails, that is null, and the element with this id says why. */
export async function attempt<Result>(step: Promise<Result>, id: string): Promise<Result | null> {
  try {
    const result = await step;
    byId(id).textContent = '';
    return result;
  } catch (error) {
    byId(id).textContent = (error as Error).message;
    return null;
  }
}
