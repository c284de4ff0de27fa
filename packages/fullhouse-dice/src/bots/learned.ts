import { blankModel, type Model, setWeights } from './model';
import WEIGHTS from './weights.json';

const models = new Map<number, Model>();

/** The model for a size, unpacked on first use. `weights.json` holds hundredths, written by training. */
export function learnedModel(size: number): Model {
  let model = models.get(size);
  if (!model) {
    model = blankModel(size);
    const hundredths = (WEIGHTS as Record<number, string>)[size] as string;
    setWeights(
      model,
      hundredths.split(' ').map((text) => Number(text) / 100),
    );
    models.set(size, model);
  }
  return model;
}
