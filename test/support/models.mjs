import eye from 'ocellus/models/eye';
import face from 'ocellus/models/face';
import faceLbp from 'ocellus/models/face-lbp';
import people from 'ocellus/models/people';

export const models = { eye, face, faceLbp, people };
