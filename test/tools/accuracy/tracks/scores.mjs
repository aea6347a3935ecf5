// Labels in MOTChallenge's text format, and the scores of a tracker on them.
import { readFileSync } from 'node:fs';
import { overlap } from '../../../support/boxes.mjs';
import { clearMot } from '../../../support/clear-mot.mjs';
import { bestPairs } from './assignment.mjs';

const PEDESTRIAN = 1;
/** MOT16 neither asks for these nor counts a box on them as false: riders, people who stay put, likenesses, reflections. */
const DISTRACTORS = [2, 7, 8, 12];

/** The labels of each frame. Older files have no classes, and label only pedestrians. */
export function readLabels(path) {
  const frames = [];
  for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
    const fields = line.split(',').map(Number);
    const [frame, id, x, y, width, height] = fields;
    const kind = fields.length === 9 ? fields[7] : PEDESTRIAN;
    (frames[frame - 1] ??= []).push({ id, x: x - 1, y: y - 1, width, height, kind });
  }
  return Array.from(frames, (labels) => labels ?? []);
}

const hit = (a, b) => (overlap(a, b) >= 0.5 ? overlap(a, b) : 0);

function withoutDistractors(boxes, labels) {
  const pairs = bestPairs(boxes.map((box) => labels.map((label) => hit(box, label))));
  return boxes.filter(
    (_, i) => !pairs.some(([box, label]) => box === i && DISTRACTORS.includes(labels[label].kind)),
  );
}

/** Ristani et al., "Performance measures and a data set for multi-target, multi-camera tracking", 2016. */
function idf1(reported, labelled) {
  const [labelIds, boxIds] = [labelled, reported].map((all) => [...new Set(all.flat().map(({ id }) => id))]);
  const hits = labelIds.map(() => boxIds.map(() => 0));
  labelled.forEach((labels, frame) => {
    for (const label of labels) {
      for (const box of reported[frame].filter((each) => hit(label, each)))
        hits[labelIds.indexOf(label.id)][boxIds.indexOf(box.id)]++;
    }
  });
  const right = bestPairs(hits).reduce((sum, [label, box]) => sum + hits[label][box], 0);
  return (200 * right) / (labelled.flat().length + reported.flat().length);
}

/** Both are lists with one entry a frame. */
export function scoresOf(reported, labelled) {
  const boxes = reported.map((each, frame) => withoutDistractors(each, labelled[frame]));
  const people = labelled.map((labels) => labels.filter(({ kind }) => kind === PEDESTRIAN));
  return { ...clearMot(boxes, people), idf1: idf1(boxes, people) };
}
