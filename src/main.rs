fn main() -> std::process::ExitCode {
    hoverslam::run()
}
