import Storybox

Storybox.main()
