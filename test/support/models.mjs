import eye from 'ocellus/models/eye';
import face from 'ocellus/models/face';
import faceHaar from 'ocellus/models/face-haar';
import faceLbp from 'ocellus/models/face-lbp';
import people from 'ocellus/models/people';

export const models = { eye, face, faceHaar, faceLbp, people };
