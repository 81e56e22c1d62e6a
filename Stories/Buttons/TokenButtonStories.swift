import Storybox

/// The main action of a screen that has no room for words.
/// - Title: Buttons/Circle icon
/// - Tags: stable
@MainActor
enum CircleButtonStories {
    static func story_Normal() -> some View {
        Button(action: {}) { Image(systemName: "plus") }.buttonStyle(.token(.circleIcon)).accessibilityLabel("add")
    }

    static func story_Pressed() -> some View { story_Normal().pressed() }
    static func story_Highlighted() -> some View { story_Normal().highlighted() }
    static func story_Disabled() -> some View { story_Normal().disabled(true) }
}

/// A small action in a bar or a row.
/// - Title: Buttons/Icon
/// - Tags: stable
@MainActor
enum IconButtonStories {
    static func story_Normal() -> some View {
        Button(action: {}) { Image(systemName: "heart.fill") }.buttonStyle(.token(.icon)).accessibilityLabel(
            "favourite")
    }

    static func story_Pressed() -> some View { story_Normal().pressed() }
    static func story_Highlighted() -> some View { story_Normal().highlighted() }
    static func story_Disabled() -> some View { story_Normal().disabled(true) }
}

/// The main action of a screen.
/// - Title: Buttons/Capsule
/// - Tags: stable
@MainActor
enum CapsuleButtonStories {
    static func story_Normal() -> some View {
        Button("book") {}.buttonStyle(.token(.capsule))
    }

    static func story_Pressed() -> some View { story_Normal().pressed() }
    static func story_Highlighted() -> some View { story_Normal().highlighted() }
    static func story_Disabled() -> some View { story_Normal().disabled(true) }
}

/// An action that must not compete with the main one.
/// - Title: Buttons/Text
/// - Tags: stable
@MainActor
enum TextButtonStories {
    static func story_Normal() -> some View {
        Button("notNow") {}.buttonStyle(.token(.text))
    }

    static func story_Pressed() -> some View { story_Normal().pressed() }
    static func story_Highlighted() -> some View { story_Normal().highlighted() }
    static func story_Disabled() -> some View { story_Normal().disabled(true) }
}
