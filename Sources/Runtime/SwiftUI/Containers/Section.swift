import StoryboxLayout

/// A group of rows, with a header, a footer, both or neither.
public struct Section<Header: View, Content: View, Footer: View>: View {
    private let header: Header
    private let content: Content
    private let footer: Footer
    private var isExpanded = true

    /// Creates a section with a header, a footer, both or neither.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Header = { EmptyView() },
        @ViewBuilder footer: () -> Footer = { EmptyView() }
    ) {
        self.init(header: header(), footer: footer(), content: content)
    }

    /// Creates a section between a header and a footer.
    public init(header: Header, footer: Footer, @ViewBuilder content: () -> Content) {
        self.header = header
        self.content = content()
        self.footer = footer
    }

    /// Creates a section under a header.
    public init(header: Header, @ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(header: header, footer: EmptyView(), content: content)
    }

    /// Creates a section over a footer.
    public init(footer: Footer, @ViewBuilder content: () -> Content) where Header == EmptyView {
        self.init(header: EmptyView(), footer: footer, content: content)
    }

    /// Creates a section under a localised title.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content)
    where Header == Text, Footer == EmptyView {
        self.init(header: Text(title), content: content)
    }

    /// Creates a section under a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
    where Header == Text, Footer == EmptyView {
        self.init(LocalizedStringKey(verbatim: title), content: content)
    }

    /// Creates a section whose rows show only while it is expanded.
    public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Header)
    where Footer == EmptyView {
        self.init(header: header(), content: content)
        self.isExpanded = isExpanded.wrappedValue
    }

    /// The header, the rows and the footer, as separate children of their container.
    public var body: some View {
        Primitive { context in
            let serial = context.session.nextSerial()
            @MainActor func noted(_ nodes: [ViewNode], as part: ViewNotes.SectionPlace.Part) -> [ViewNode] {
                nodes.map { context.noting(on: $0) { $0.section = ViewNotes.SectionPlace(serial: serial, part: part) } }
            }
            return noted(context.caption(.header).nodes(of: header), as: .header)
                + noted(isExpanded ? context.nodes(of: content) : [], as: .row)
                + noted(context.caption(.footer).nodes(of: footer), as: .footer)
        }
    }
}

extension BuildContext {
    /// The context of a header or a footer. In a list or a menu, its text is small and grey.
    fileprivate func caption(_ part: ViewNotes.SectionPlace.Part) -> BuildContext {
        let context = child(part == .header ? "sectionHeaderView" : "sectionFooterView")
        guard environment.arrangesSections else { return context }
        return context.changing { environment in
            let isPlain = environment.lists.style == .plain
            let isListHeader = part == .header && environment.controls.host == .list
            environment.controls.host = .none
            environment.stackAxis = .vertical
            if isListHeader, environment.lists.hasProminentHeaders {
                environment.font = .title3.weight(.semibold)
                return
            }
            environment.font = isListHeader && isPlain ? .subheadline.weight(.semibold) : .footnote
            environment.foreground = Foreground(.color(.secondary))
            if isListHeader, !isPlain, !environment.text.hasChosenCase { environment.textCase = .uppercase }
        }
    }
}
