import StoryboxEvaluator
import StoryboxUI

/// SwiftUI's spellings that need a type which only evaluated code has.
enum Overloads: BridgePart {
    static var globals: [NativeMember] { [resources, graphics, others].map { NativeMember($0) } }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension Double") {
                [NativeMember("init(token name: String)") { .double(Double(token: try $0.argument(0))) }]
            }
        ]
    }

    private static let resources = """
        extension Color {
            @_disfavoredOverload init(_ color: Color) { self = color }
            init(_ resource: ColorResource) { self = resource.name == "AccentColor" ? .accentColor : Color(resource.name) }
        }
        extension ShapeStyle {
            func resolve(in environment: EnvironmentValues) -> some ShapeStyle { self }
        }
        extension Image {
            init(_ resource: ImageResource) { self.init(resource.name) }
        }
        extension Label {
            init(_ title: LocalizedStringKey, image: ImageResource) { self.init(title, image: image.name) }
            @_disfavoredOverload init(_ title: String, image: ImageResource) { self.init(title, image: image.name) }
        }
        struct ColorResource: Hashable {
            let name: String
            init(name: String, bundle: @autoclosure () -> Any? = nil) { self.name = name }
        }
        struct ImageResource: Hashable {
            let name: String
            init(name: String, bundle: @autoclosure () -> Any? = nil) { self.name = name }
        }
        """

    private static let graphics = """
        typealias CGLineCap = LineCap
        typealias CGLineJoin = LineJoin
        extension Path {
            func applying(_ t: CGAffineTransform) -> Path { applying(a: t.a, b: t.b, c: t.c, d: t.d, tx: t.tx, ty: t.ty) }
            mutating func addPath(_ path: Path, transform: CGAffineTransform) { addPath(path.applying(transform)) }
        }
        """

    private static let others = """
        extension EnvironmentValues {
            var locale: Locale {
                get { Locale(identifier: localeIdentifier) }
                set { localeIdentifier = newValue.identifier }
            }
        }
        extension EnvironmentValues {
            var calendar: Calendar {
                get { self[entry: "calendar", default: Calendar.current] }
                set { self[entry: "calendar", default: newValue] = newValue }
            }
            var timeZone: TimeZone {
                get { self[entry: "timeZone", default: TimeZone.current] }
                set { self[entry: "timeZone", default: newValue] = newValue }
            }
        }

        extension ToggleStyleConfiguration { var `$isOn`: Binding<Bool> { isOnBinding } }

        extension View {
            @_disfavoredOverload func textFieldStyle(_ style: Any) -> some View {
                decoratingTextFields { style._body(configuration: $0) }
            }
            // A trait of `#Preview` that could not be told when the preview was listed.
            func previewTrait(_ trait: @autoclosure () -> Any?) -> some View {
                keepingUsual("trait", despite: ".previewTrait")
            }
        }
        """
}
