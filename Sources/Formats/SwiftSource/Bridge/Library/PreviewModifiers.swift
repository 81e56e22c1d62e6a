import StoryboxEvaluator
import StoryboxSupport
import StoryboxUI

/// What a preview says of how it is to be shown.
///
/// Its device, its orientation and its appearance are traits of its story, and so are read when it is listed. A
/// modifier that runs is one whose value could not be told then.
enum PreviewModifiers: BridgePart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension View") {
                [
                    member("func previewAtOwnSize() -> some View") { call in
                        try call.view(changing: { $0.session.story.build.extent = .natural })
                    },
                    member("func preferredColorScheme(_ scheme: ColorScheme?) -> some View") { call in
                        guard let scheme: ColorScheme = try call.argument(0) else { return call.receiver }
                        return try call.view(changing: { $0.session.prefer(scheme == .dark ? .dark : .light) })
                    },
                    unlisted("previewDevice", of: "device"),
                    unlisted("previewInterfaceOrientation", of: "orientation"),
                    unlisted("previewTrait", of: "trait"),
                ]
            }
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol PreviewProvider {
                    associatedtype Previews: View
                    @ViewBuilder static var previews: Previews { get }
                }

                enum PreviewLayout {
                    case device, sizeThatFits
                    case fixed(width: Double, height: Double)
                    static var defaultLayout: Self { .device }
                    static var sizeThatFitsLayout: Self { .sizeThatFits }
                    static func fixedLayout(width: Double, height: Double) -> Self { .fixed(width: width, height: height) }
                }

                extension View {
                    @ViewBuilder func previewLayout(_ layout: PreviewLayout) -> some View {
                        switch layout {
                        case .device: self
                        case .sizeThatFits: previewAtOwnSize()
                        case .fixed(let width, let height): frame(width: width, height: height).previewAtOwnSize()
                        }
                    }
                }
                """)
        ]
    }

    private static func unlisted(_ name: String, of trait: String) -> NativeMember {
        member("func \(name)(_ value: @autoclosure () -> Any?) -> some View") { call in
            let reason = "Storybox cannot tell which of its \(trait)s is meant, so the preview keeps the usual one"
            call.converter.rest(on: [UnknownUse(name: "." + name, at: call.site.location, reason: reason)])
            return try call.view(call.receiver(as: BridgedView.self))
        }
    }
}

extension NativeCall {
    /// The receiver, which changes something of its whole story when it is built.
    @MainActor
    fileprivate func view(changing change: @escaping @MainActor (BuildContext) -> Void) throws -> Value {
        let view: BridgedView = try receiver()
        let changed = BridgedView { context in
            change(context)
            return context.nodes(of: view)
        }
        return Value(view: changed)
    }
}
