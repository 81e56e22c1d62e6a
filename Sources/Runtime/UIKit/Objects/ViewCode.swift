/// The code behind a view: its class's methods, and its controller's.
package protocol ViewCode: AnyObject {
    /// Runs before each pass of layout, so that the code can bring the view's content and constraints up to date.
    func update()

    /// Runs when the view has a new size, or has asked for layout.
    func layOutSubviews()

    /// Runs once the whole screen has been laid out.
    func finishLayout()
}
