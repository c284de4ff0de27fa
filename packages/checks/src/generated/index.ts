import { apiReports } from './api';
import { rootManifest } from './root';
import { upgradeGuide } from './upgrading';

/** The committed files that follow from others. Each generator gives their texts, by their paths from the root. */
export const GENERATORS = { rootManifest, apiReports, upgradeGuide };
