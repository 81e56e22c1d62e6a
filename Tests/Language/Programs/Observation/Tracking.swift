// Tracking reports once, before the first change to a property that was read.
import Observation

@Observable
final class Player {
    var title = "Intro"
    var volume = 5
    @ObservationIgnored var cache = 0
    var caption: String { "Playing " + title }
}
let player = Player()
let caption = withObservationTracking {
    player.caption + " \(player.cache)"
} onChange: {
    print("changing from", player.title)
}
print(caption)
player.volume = 6
player.cache = 1
print("nothing yet")
player.title = "Verse"
player.title = "Chorus"
print(player.caption)
