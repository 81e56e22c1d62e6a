import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension View {
    private func useAlert2<Message>(
        title: Text, isPresented: Binding<Bool>, actions: @escaping () -> some View, message: @escaping () -> Message
    ) where Message: View { _ = self.alert(title, isPresented: isPresented, actions: actions, message: message) }
    private func useAlert3<Message>(
        title: LocalizedStringKey, isPresented: Binding<Bool>, actions: @escaping () -> some View,
        message: @escaping () -> Message
    ) where Message: View { _ = self.alert(title, isPresented: isPresented, actions: actions, message: message) }
    private func useAlert4<Message>(
        title: some StringProtocol, isPresented: Binding<Bool>, actions: @escaping () -> some View,
        message: @escaping () -> Message
    ) where Message: View { _ = self.alert(title, isPresented: isPresented, actions: actions, message: message) }
    private func useAlert5<Data, Message>(
        title: Text, isPresented: Binding<Bool>, data: Data?, actions: @escaping (Data) -> some View,
        message: @escaping (Data) -> Message
    ) where Message: View {
        _ = self.alert(title, isPresented: isPresented, presenting: data, actions: actions, message: message)
    }
    private func useAlert6<Data>(
        title: Text, isPresented: Binding<Bool>, data: Data?, actions: @escaping (Data) -> some View
    ) { _ = self.alert(title, isPresented: isPresented, presenting: data, actions: actions) }
    private func useAlert7<Data, Message>(
        title: LocalizedStringKey, isPresented: Binding<Bool>, data: Data?, actions: @escaping (Data) -> some View,
        message: @escaping (Data) -> Message
    ) where Message: View {
        _ = self.alert(title, isPresented: isPresented, presenting: data, actions: actions, message: message)
    }
    private func useAlert8<Data>(
        title: LocalizedStringKey, isPresented: Binding<Bool>, data: Data?, actions: @escaping (Data) -> some View
    ) { _ = self.alert(title, isPresented: isPresented, presenting: data, actions: actions) }
    private func useAlert9<Data, Message>(
        title: some StringProtocol, isPresented: Binding<Bool>, data: Data?, actions: @escaping (Data) -> some View,
        message: @escaping (Data) -> Message
    ) where Message: View {
        _ = self.alert(title, isPresented: isPresented, presenting: data, actions: actions, message: message)
    }
    private func useAlert10<Data>(
        title: some StringProtocol, isPresented: Binding<Bool>, data: Data?, actions: @escaping (Data) -> some View
    ) { _ = self.alert(title, isPresented: isPresented, presenting: data, actions: actions) }
    private func useConfirmationDialog<Message>(
        title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility, actions: @escaping () -> some View,
        message: @escaping () -> Message
    ) where Message: View {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }
    private func useConfirmationDialog2<Message>(
        title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility,
        actions: @escaping () -> some View, message: @escaping () -> Message
    ) where Message: View {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }
    private func useConfirmationDialog3<Message>(
        title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility,
        actions: @escaping () -> some View, message: @escaping () -> Message
    ) where Message: View {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }
    private func useConfirmationDialog4<Data, Message>(
        title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility, data: Data?,
        actions: @escaping (Data) -> some View, message: @escaping (Data) -> Message
    ) where Message: View {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: message)
    }
    private func useConfirmationDialog5<Data>(
        title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility, data: Data?,
        actions: @escaping (Data) -> some View
    ) {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions)
    }
    private func useConfirmationDialog6<Data, Message>(
        title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility, data: Data?,
        actions: @escaping (Data) -> some View, message: @escaping (Data) -> Message
    ) where Message: View {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: message)
    }
    private func useConfirmationDialog7<Data>(
        title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility, data: Data?,
        actions: @escaping (Data) -> some View
    ) {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions)
    }
    private func useConfirmationDialog8<Data, Message>(
        title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility, data: Data?,
        actions: @escaping (Data) -> some View, message: @escaping (Data) -> Message
    ) where Message: View {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: message)
    }
    private func useConfirmationDialog9<Data>(
        title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility, data: Data?,
        actions: @escaping (Data) -> some View
    ) {
        _ = self.confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions)
    }
    private func useAlert11(isPresented: Binding<Bool>, content: @escaping () -> Alert) {
        _ = self.alert(isPresented: isPresented, content: content)
    }
    private func useAlert12<Item>(item: Binding<Item?>, content: @escaping (Item) -> Alert) where Item: Identifiable {
        _ = self.alert(item: item, content: content)
    }
    private func useActionSheet(isPresented: Binding<Bool>, content: @escaping () -> ActionSheet) {
        _ = self.actionSheet(isPresented: isPresented, content: content)
    }
    private func useActionSheet2<Item>(item: Binding<Item?>, content: @escaping (Item) -> ActionSheet)
    where Item: Identifiable { _ = self.actionSheet(item: item, content: content) }
    private func useContextMenu(menuItems: @escaping () -> some View) { _ = self.contextMenu(menuItems: menuItems) }
    private func useMenuStyle(style: MenuStyle) { _ = self.menuStyle(style) }
    private func useContextMenu2(menuItems: @escaping () -> some View, preview: @escaping () -> some View) {
        _ = self.contextMenu(menuItems: menuItems, preview: preview)
    }
    private func useSheet(
        isPresented: Binding<Bool>, onDismiss: (@MainActor @Sendable () -> Void)?, content: @escaping () -> some View
    ) { _ = self.sheet(isPresented: isPresented, onDismiss: onDismiss, content: content) }
    private func useSheet2<Item>(
        item: Binding<Item?>, onDismiss: (@MainActor @Sendable () -> Void)?, content: @escaping (Item) -> some View
    ) where Item: Identifiable { _ = self.sheet(item: item, onDismiss: onDismiss, content: content) }
    private func useFullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (@MainActor @Sendable () -> Void)?, content: @escaping () -> some View
    ) { _ = self.fullScreenCover(isPresented: isPresented, onDismiss: onDismiss, content: content) }
    private func useFullScreenCover2<Item>(
        item: Binding<Item?>, onDismiss: (@MainActor @Sendable () -> Void)?, content: @escaping (Item) -> some View
    ) where Item: Identifiable { _ = self.fullScreenCover(item: item, onDismiss: onDismiss, content: content) }
    private func usePopover2(isPresented: Binding<Bool>, arrowEdge: Edge?, content: @escaping () -> some View) {
        _ = self.popover(isPresented: isPresented, arrowEdge: arrowEdge, content: content)
    }
    private func usePopover3<Item>(item: Binding<Item?>, arrowEdge: Edge?, content: @escaping (Item) -> some View)
    where Item: Identifiable { _ = self.popover(item: item, arrowEdge: arrowEdge, content: content) }
    private func usePresentationDetents(detents: [PresentationDetent]) { _ = self.presentationDetents(detents) }
    private func usePresentationDetents2(detents: [PresentationDetent], selection: Binding<PresentationDetent>) {
        _ = self.presentationDetents(detents, selection: selection)
    }
    private func usePresentationDragIndicator(visibility: Visibility) { _ = self.presentationDragIndicator(visibility) }
    private func usePresentationBackground(style: some ShapeStyle) { _ = self.presentationBackground(style) }
    private func usePresentationCornerRadius(radius: Double?) { _ = self.presentationCornerRadius(radius) }
    private func useInteractiveDismissDisabled(isDisabled: Bool) { _ = self.interactiveDismissDisabled(isDisabled) }
}

@MainActor extension Alert {
    private static func useInit(title: Text, message: Text?, dismissButton: Alert.Button?) {
        _ = Self(title: title, message: message, dismissButton: dismissButton)
    }
    private static func useInit2(
        title: Text, message: Text?, primaryButton: Alert.Button, secondaryButton: Alert.Button
    ) { _ = Self(title: title, message: message, primaryButton: primaryButton, secondaryButton: secondaryButton) }
}

@MainActor extension Alert.Button {
    private static func useDefault(label: Text, action: (@MainActor @Sendable () -> Void)?) {
        _ = Self.default(label, action: action)
    }
    private static func useDestructive(label: Text, action: (@MainActor @Sendable () -> Void)?) {
        _ = Self.destructive(label, action: action)
    }
    private static func useCancel(label: Text, action: (@MainActor @Sendable () -> Void)?) {
        _ = Self.cancel(label, action: action)
    }
    private static func useCancel2(action: (@MainActor @Sendable () -> Void)?) { _ = Self.cancel(action) }
}

@MainActor extension ActionSheet {
    private typealias UsedButton = Self.Button
    private static func useInit(title: Text, message: Text?, buttons: [Alert.Button]) {
        _ = Self(title: title, message: message, buttons: buttons)
    }
}

@MainActor extension Menu {
    private static func useInit(content: @escaping () -> some View, label: () -> some View) {
        _ = Self(content: content, label: label)
    }
    private static func useInit2(
        content: @escaping () -> some View, label: () -> some View,
        primaryAction: @escaping @MainActor @Sendable () -> Void
    ) { _ = Self(content: content, label: label, primaryAction: primaryAction) }
    private static func useInit3(title: LocalizedStringKey, content: @escaping () -> some View) {
        _ = Self(title, content: content)
    }
    private static func useInit4(title: some StringProtocol, content: @escaping () -> some View) {
        _ = Self(title, content: content)
    }
    private static func useInit5(title: LocalizedStringKey, systemImage: String, content: @escaping () -> some View) {
        _ = Self(title, systemImage: systemImage, content: content)
    }
    private static func useInit6(title: some StringProtocol, systemImage: String, content: @escaping () -> some View) {
        _ = Self(title, systemImage: systemImage, content: content)
    }
}

@MainActor extension MenuStyle {
    private static func useConstants() { _ = (Self.borderlessButton, Self.button, Self.automatic) }
}

@MainActor extension PresentationDetent {
    private static func useConstants() { _ = (Self.medium, Self.large) }
    private static func useFraction(fraction: Double) { _ = Self.fraction(fraction) }
    private static func useHeight(height: Double) { _ = Self.height(height) }
}
