import Storybox

/// Three pages for a new passenger. The last presents the login flow.
@MainActor
enum Onboarding {
    enum Output: Equatable {
        case finished(email: String?, wantsAlerts: Bool)
    }

    enum AlertsAction {
        case setAlerts(Bool)
        case next
    }

    enum AccountAction {
        case signIn, finish
    }

    static func flow(login: @escaping @MainActor () -> some Placeable<String> = Login.flow) -> Flow<Output> {
        let alerts = Store<Bool, AlertsAction, Proceed>(false) { action, store in
            switch action {
            case .setAlerts(let isOn): store.update { $0 = isOn }
            case .next: store.emit(.proceed)
            }
        }
        let account = Store<String?, AccountAction, AccountAction>(forwarding: nil)

        return Flow(name: "Onboarding") { flow in
            flow.page(Screen(Store(forwarding: ())) { WelcomePage(store: $0) }) { _ in flow.nextPage() }
            flow.page(Screen(alerts) { AlertsPage(store: $0) }) { _ in flow.nextPage() }
            flow.page(Screen(account) { AccountPage(store: $0) }) { action in
                switch action {
                case .signIn:
                    flow.present(login()) { email in
                        account.update { $0 = email }
                        flow.dismiss()
                    }
                case .finish:
                    flow.emit(.finished(email: account.state, wantsAlerts: alerts.state))
                }
            }
        }
    }
}

private struct WelcomePage: View {
    let store: ViewStore<Void, Proceed>

    var body: some View {
        Page(symbol: "sun.max", title: Text("welcome"), detail: Text(flows: "welcomePitch")) {
            MainButton(Text(flows: "next"), id: "next") { store.send(.proceed) }
        }
    }
}

private struct AlertsPage: View {
    let store: ViewStore<Bool, Onboarding.AlertsAction>

    var body: some View {
        Page(symbol: "clock", title: Text(flows: "alertsTitle"), detail: Text(flows: "alertsPitch")) {
            Toggle("delayAlerts", isOn: store.binding(\.self, send: Onboarding.AlertsAction.setAlerts))
                .accessibilityIdentifier("alerts")
            MainButton(Text(flows: "next"), id: "next") { store.send(.next) }
        }
    }
}

private struct AccountPage: View {
    let store: ViewStore<String?, Onboarding.AccountAction>

    var body: some View {
        if let email = store.state {
            Page(symbol: "checkmark", title: Text(flows: "signedIn"), detail: Text(verbatim: email)) {
                MainButton(Text(flows: "done"), id: "finish") { store.send(.finish) }
            }
        } else {
            Page(symbol: "person", title: Text(flows: "accountTitle"), detail: Text("welcomeDetail")) {
                MainButton(Text("signIn"), id: "signIn") { store.send(.signIn) }
                Button("notNow") { store.send(.finish) }.buttonStyle(.token(.text)).accessibilityIdentifier("finish")
            }
        }
    }
}

/// A new passenger's first minute: three pages, with the login flow in a sheet.
/// - Layout: screen
@MainActor
enum OnboardingStories {
    static func story_Flow() -> some View {
        Onboarding.flow().themed()
            .play(
                .tap(id: "next"), .tap(id: "alerts"), .tap(id: "next"), .tap(id: "signIn"),
                .type("ada@example.com", into: "email"), .type("harbour", into: "password"),
                .tap(id: "submit"), .wait(seconds: 1), .expect(text: "You are signed in"),
                .tap(id: "finish"), .expect(action: "finished"))
    }
}
