export const RANKING_WEIGHTS = {bias:-4.6,meanContrast:3,leastContrast:4,logChance:0.5,shareOfArea:1,skew:0,steepTilt:0,isOfEdges:2,support:3.6,leastSupport:1,overshoot:-4.6,divider:-3.4};
