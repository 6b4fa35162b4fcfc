export default (_, choices) => choices[choices.length - 1];
