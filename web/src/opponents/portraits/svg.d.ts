// The build copies an imported picture into the assets, and gives its name there.
declare module '*.svg' {
  const name: string;
  export default name;
}
