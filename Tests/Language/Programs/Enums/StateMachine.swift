// An enum changes its own case, and has static members that are written like cases.
enum Player: Equatable {
    case stopped
    case playing(track: Int)
    case paused(track: Int)
    enum Event { case play, pause, next, stop }
    static let initial = Player.stopped
    static func starting(at track: Int) -> Player { .paused(track: track) }
    mutating func handle(_ event: Event) {
        switch (self, event) {
        case (_, .stop): self = .initial
        case (.stopped, .play): self = .playing(track: 1)
        case (.paused(let track), .play): self = .playing(track: track)
        case (.playing(let track), .pause): self = .paused(track: track)
        case (.playing(let track), .next), (.paused(let track), .next): self = .playing(track: track + 1)
        default: break
        }
    }
}
var player: Player = .initial
for event: Player.Event in [.pause, .play, .next, .pause, .next, .stop] {
    player.handle(event)
    print(event, "->", player, player == .starting(at: 2))
}
