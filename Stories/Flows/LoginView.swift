import Storybox

struct LoginView: View {
    let store: ViewStore<Login.Form, Login.Action>

    var body: some View {
        let form = store.state
        ScrollView {
            VStack(alignment: .leading, spacing: 12) {
                Text("welcomeDetail").foregroundStyle(Color.textNote)
                Group {
                    TextField("email", text: store.binding(\.email, send: Login.Action.setEmail))
                        .accessibilityIdentifier("email").frame(minHeight: 44)
                    if form.lacksEmail { problem("emailMissing") }
                    SecureField("password", text: store.binding(\.password, send: Login.Action.setPassword))
                        .accessibilityIdentifier("password").frame(minHeight: 44)
                    if form.lacksPassword { problem("passwordMissing") }
                    MainButton(form.isSigningIn ? Text(flows: "signingIn") : Text("signIn"), id: "submit") {
                        store.send(.submit)
                    }
                    Button("forgotPassword") { store.send(.forgotPassword) }
                        .buttonStyle(.token(.text)).accessibilityIdentifier("forgot").frame(maxWidth: .infinity)
                }
                .disabled(form.isSigningIn)
            }
            .font(.text).textFieldStyle(.roundedBorder).padding(24)
        }
    }

    private func problem(_ key: LocalizedStringKey) -> some View {
        Text(flows: key).font(.note).foregroundStyle(Color.textDanger)
    }
}

/// Signing in. A message appears under an empty field, and leaves when you type.
/// - Layout: screen
@MainActor
enum LoginStories {
    static func story_Screen() -> some View {
        Login.screen().themed()
            .play(
                .tap(id: "submit"), .expect(text: "Enter your email."),
                .type("ada@example.com", into: "email"), .expect(noText: "Enter your email."),
                .expect(text: "Enter your password."), .type("harbour", into: "password"),
                .tap(id: "submit"), .expect(text: "Signing in…"),
                .wait(seconds: 1), .expect(action: "signedIn"))
    }

    static func story_Flow() -> some View {
        Login.flow().themed()
            .play(
                .tap(id: "forgot"), .expect(text: "Any ticket desk can set a new password for you."),
                .tap(id: "back"), .tap(id: "submit"), .expect(text: "Enter your email."))
    }
}
