import Storybox

struct Greeter: Owner {
    func receive(_ action: String, outlets: Outlets) {
        let name = outlets["name"].text
        outlets["greeting"].text = outlets.localized(name.isEmpty ? "whoIsThere" : "Hello, \(name)!")
    }
}

@MainActor
enum GreetingStories {
    static func owner_Greeter() -> some Owner { Greeter() }
}
