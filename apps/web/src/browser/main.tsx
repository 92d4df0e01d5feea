document.getElementById("app")?.append("The viewer is not part of this build yet.");
