import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension Environment {
    private static func useInit(type: Value.Type) where Value: AnyObject { _ = Self(type) }
    private static func useInit2<Object>(type: Object.Type) where Value == Object?, Object: AnyObject { _ = Self(type) }
}

@MainActor extension View {
    private func useEnvironment(object: (some AnyObject)?) { _ = self.environment(object) }
    private func useEnvironmentObject(object: some AnyObject) { _ = self.environmentObject(object) }
    private func useColorScheme(scheme: ColorScheme) { _ = self.colorScheme(scheme) }
    private func usePreferredColorScheme(scheme: ColorScheme?) { _ = self.preferredColorScheme(scheme) }
    private func useDynamicTypeSize(size: DynamicTypeSize) { _ = self.dynamicTypeSize(size) }
}

@MainActor extension EnvironmentValues {
    private func useProperties3() {
        _ = (
            self.sizeCategory, self.pixelLength, self.dismiss, self.isPresented, self.presentationMode, self.openURL,
            self.scenePhase, self.colorSchemeContrast, self.accessibilityReduceMotion,
            self.accessibilityReduceTransparency, self.accessibilityDifferentiateWithoutColor,
            self.accessibilityShowButtonShapes, self.accessibilityVoiceOverEnabled, self.accessibilityEnabled,
            self.isSearching, self.isFocused, self.widgetFamily, self.widgetRenderingMode
        )
    }
}

@MainActor extension ContentSizeCategory {
    private func useProperties() { _ = self.isAccessibilityCategory }
    private static func useConstants() {
        _ = (
            Self.extraExtraExtraLarge, Self.extraLarge, Self.extraSmall, Self.extraExtraLarge, Self.large, Self.small,
            Self.medium, Self.accessibilityExtraExtraLarge, Self.accessibilityLarge, Self.accessibilityMedium,
            Self.accessibilityExtraLarge, Self.accessibilityExtraExtraExtraLarge
        )
    }
}

@MainActor extension Visibility {
    private static func useConstants() { _ = (Self.hidden, Self.visible, Self.automatic) }
}

@MainActor extension DismissAction {
    private func useCallAsFunction() { self.callAsFunction() }
}

@MainActor extension PresentationMode {
    private func useProperties() { _ = self.isPresented }
    private func useDismiss() { self.dismiss() }
}

@MainActor extension OpenURLAction {
    private static func useInit(handler: @escaping @MainActor @Sendable (URL) -> OpenURLAction.Result) {
        _ = Self(handler: handler)
    }
    private func useCallAsFunction(url: URL) { self.callAsFunction(url) }
}

@MainActor extension OpenURLAction.Result {
    private static func useConstants() { _ = (Self.systemAction, Self.handled, Self.discarded) }
}

@MainActor extension ScenePhase {
    private static func useConstants() { _ = (Self.background, Self.active, Self.inactive) }
}

@MainActor extension ColorSchemeContrast {
    private static func useConstants() { _ = (Self.standard, Self.increased) }
}

@MainActor extension WidgetFamily {
    private static func useConstants() {
        _ = (
            Self.systemLarge, Self.systemSmall, Self.systemMedium, Self.systemExtraLarge, Self.accessoryInline,
            Self.accessoryCircular, Self.accessoryRectangular
        )
    }
}

@MainActor extension WidgetRenderingMode {
    private static func useConstants() { _ = (Self.vibrant, Self.accented, Self.fullColor) }
}
